"""Pictures, dice and fonts, all from this computer."""

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from quickdelve.app.computer.folders import pictures_folder
from quickdelve.art import fonts
from quickdelve.art.dice import die_svg
from quickdelve.art.pictures import SVG, picture_file
from quickdelve.errors import NotFoundError

router = APIRouter()

_KEEP = {"cache-control": "max-age=86400"}
_FONTS = {"text": fonts.TEXT, "italic": fonts.TEXT_ITALIC, "heading": fonts.HEADING}


@router.get("/pictures/{picture:path}")
def picture(picture: str) -> Response:
    content, media_type = picture_file(picture, pictures_folder())
    return Response(content, media_type=media_type, headers=_KEEP)


@router.get("/favicon.ico")
def icon() -> Response:
    return picture("drawn:logo")


@router.get("/dice/{sides:int}")
@router.get("/dice/{sides:int}/{face:int}")
def die(sides: int, face: int | None = None) -> Response:
    return Response(die_svg(sides, face), media_type=SVG, headers=_KEEP)


@router.get("/fonts/{name}.ttf")
def font(name: str) -> Response:
    if name not in _FONTS:
        raise NotFoundError(f"There is no font called `{name}`.")
    return FileResponse(_FONTS[name], media_type="font/ttf", headers=_KEEP)
