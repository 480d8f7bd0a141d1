FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir "/source[postgresql]" \
    && useradd --create-home --uid 1000 cardwright \
    && install --directory --owner cardwright /data

USER 1000
ENV CARDWRIGHT_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["cardwright", "serve", "--no-open", "--host", "0.0.0.0", "--port", "8000"]
