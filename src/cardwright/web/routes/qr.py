"""Answering with a link's QR code."""

import io

from fastapi import Response

from cardwright.web.services import Services


async def qr_answer(services: Services, url: str) -> Response:
    return Response(await services.pools.quick.run(_svg, url), media_type="image/svg+xml")


def _svg(url: str) -> bytes:
    import segno

    file = io.BytesIO()
    segno.make_qr(url, error="m").save(file, kind="svg", scale=8, light="white")
    return file.getvalue()
