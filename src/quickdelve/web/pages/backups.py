"""The backups of all campaigns."""

from fastapi import APIRouter, Request, Response, UploadFile

from quickdelve.app.campaigns import backups
from quickdelve.app.campaigns.exports import Exported
from quickdelve.errors import NotFoundError
from quickdelve.web.pages.exports import file_headers
from quickdelve.web.render import Posted, go, render

router = APIRouter(prefix="/backups")


@router.get("")
def vault(request: Request, made: str = "", kept: str = "") -> Response:
    found = {backup.name: backup for backup in backups.list_backups()}
    return render(
        request,
        "backups.html",
        backups=list(found.values()),
        folder=backups.folder(),
        made=found.get(made),
        kept=found.get(kept),
        rescued=backups.rescued_words(),
        notice=backups.take_notice(),
    )


@router.post("")
def make() -> Response:
    return go(f"/backups?made={backups.make().name}")


@router.post("/restore")
def restore(typed: Posted) -> Response:
    return go(f"/backups?kept={backups.restore(typed['backup']).name}")


@router.get("/download")
def download(backup: str = "") -> Response:
    return _sent(backups.as_file(backup))


@router.get("/rescued-words")
def rescued_words() -> Response:
    if not (file := backups.rescued_words()):
        raise NotFoundError("No words have had to be rescued.")
    return _sent(file)


def _sent(file: Exported) -> Response:
    headers = file_headers("attachment", file.file_name)
    return Response(file.content, media_type=file.media_type, headers=headers)


@router.post("/upload")
def upload(file: UploadFile) -> Response:
    return go(f"/backups?kept={backups.restore_upload(file.file, file.filename or '').name}")
