"""Downloads of a campaign or its story."""

from urllib.parse import quote

from fastapi import APIRouter, Response

from quickdelve.app.campaigns import exports

router = APIRouter()


@router.get("/campaigns/{campaign:int}/export/{format}")
def download(campaign: int, format: str) -> Response:
    exported = exports.export(campaign, format)
    headers = file_headers("attachment", exported.file_name)
    return Response(exported.content, media_type=exported.media_type, headers=headers)


def file_headers(disposition: str, file_name: str) -> dict[str, str]:
    return {
        "content-disposition": f"{disposition}; filename*=UTF-8''{quote(file_name)}",
        "cache-control": "no-store",
    }
