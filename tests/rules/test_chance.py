import hashlib
import io
from collections import Counter

from glowtown.rules.chance import Chance, Seeded


def test_every_face_has_the_same_share_of_all_possible_entropy():
    entropy = io.BytesIO(b"".join(n.to_bytes(2, "big") for n in reversed(range(65536))))
    chance = Chance(entropy.read)
    assert Counter(chance.throw(65532)) == dict.fromkeys(range(1, 7), 10922)
    assert entropy.read() == b""  # the four numbers that would bias it were drawn, and dropped


def test_shuffles_are_even():
    chance = Chance(Seeded(1).read)
    counts = Counter(chance.shuffle(3) for _ in range(6000))
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_looking_ahead_changes_no_face():
    plain, peeking = Chance(Seeded(7).read), Chance(Seeded(7).read)
    peeking.look_ahead(5)
    assert [plain.throw(2) for _ in range(4)] == [peeking.throw(2) for _ in range(4)]


def test_a_seed_means_the_same_for_ever():
    assert (
        Seeded(42).read(40)
        == hashlib.sha256(b"42/0").digest() + hashlib.sha256(b"42/1").digest()[:8]
    )
