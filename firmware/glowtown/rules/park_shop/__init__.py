"""Park & Shop: rules P1 to P27 and M1 to M9 of docs/park-shop.md."""

from glowtown.rules.park_shop.board import Board

__all__ = ["Board"]
