# Any Debian-based image with Python 3.11 or later.
ARG BASE=python:3.12-slim
FROM ${BASE}

RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates nodejs npm \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /data zorome \
    && install -d -o zorome -g zorome /data

COPY pyproject.toml README.md /src/
COPY bot /src/bot
COPY rules /src/rules
COPY storage /src/storage
RUN python3 -m venv /opt/zorome \
    && /opt/zorome/bin/pip install --no-cache-dir "/src[play,postgres]" \
    && rm -rf /src

# BCDice is in the image and not the volume, so that it is upgraded with the bot.
ENV PATH=/opt/zorome/bin:$PATH ZOROME_DATA=/data ZOROME_SYSTEMS=/opt/bcdice ZOROME_METRICS=9464
RUN zorome systems install && chmod -R a+rX /opt/bcdice && rm -rf /root/.npm

USER zorome
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", \
    "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9464/health', timeout=5)"]
ENTRYPOINT ["zorome"]
# Docker restarts a container whatever its exit code, so a wrong setting waits, and is unhealthy.
CMD ["--stay"]
