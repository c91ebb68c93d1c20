"""The display and the lights as pictures, for people to look at."""

from PIL import Image, ImageDraw, ImageFont


def display_image(pixels):
    image = Image.new("L", (128, 64))
    image.putdata(
        [255 * (pixels[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128)]
    )
    return image


def lights_image(cells):
    """The grid at four pixels a cell, with the gamma undone."""
    image = Image.new("RGB", (16, 16))
    image.putdata(
        [
            tuple(min(255, round(255 * (duty / 100) ** 0.45)) for duty in cell)
            for cell in cells[:256]
        ]
    )
    return image.resize((64, 64), Image.Resampling.NEAREST)


def snap(pico):
    image = Image.new("RGB", (196, 64), "#404040")
    image.paste(display_image(pico.oled.pixels()), (0, 0))
    image.paste(lights_image(pico.panel.cells()), (132, 0))
    return image


def contact_sheet(shots, columns=4, zoom=2):
    """One picture of (name, snap) pairs."""
    width, height = 200 * zoom, 64 * zoom + 18
    sheet = Image.new("RGB", (columns * width, -(-len(shots) // columns) * height), "#404040")
    for place, (name, image) in enumerate(shots):
        x, y = place % columns * width, place // columns * height
        sheet.paste(image.resize((196 * zoom, 64 * zoom), Image.Resampling.NEAREST), (x, y + 14))
        ImageDraw.Draw(sheet).text(
            (x + 2, y + 1), name, "yellow", ImageFont.load_default_imagefont()
        )
    return sheet
