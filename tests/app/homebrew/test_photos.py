"""Photos as phones make them."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from quickdelve.app.homebrew.pictures import path_of

_ORIENTATION, _MAKE = 0x0112, 0x010F


def test_a_64_megapixel_photo_taken_upright_is_kept_small_upright_and_bare(client):
    photo, tags = BytesIO(), Image.Exif()
    tags[_ORIENTATION], tags[_MAKE] = 6, "A phone"
    Image.new("L", (9248, 6936), 200).save(photo, "JPEG", exif=tags)
    answer = client.post("/pictures", files={"file": ("IMG_1.JPG", photo.getvalue())})
    with Image.open(path_of(answer.json()["picture"])) as kept:
        assert (kept.size, dict(kept.getexif())) == ((480, 640), {})


def test_a_heic_photo_is_refused_by_name(client):
    photo = (Path(__file__).parent / "photos" / "photo.heic").read_bytes()
    answer = client.post("/pictures", files={"file": ("IMG_1.jpg", photo)})
    assert (answer.status_code, "HEIC photo" in answer.text) == (400, True)
