FROM python:3.11-bookworm AS build
WORKDIR /source
COPY . .
ENV PATH=/opt/pazienza/bin:$PATH PIP_NO_CACHE_DIR=1
# Constraints do not reach an isolated build, so the build tools are installed first.
RUN python -m venv /opt/pazienza \
    && pip install --constraint constraints.txt --upgrade pip setuptools Cython \
    && pip install --constraint constraints.txt --no-build-isolation .

FROM python:3.11-slim-bookworm
RUN useradd --system --uid 10001 pazienza && install -d -o pazienza /data
COPY --from=build /opt/pazienza /opt/pazienza
ENV PATH=/opt/pazienza/bin:$PATH PAZIENZA_HOME=/data PYTHONUNBUFFERED=1
USER pazienza
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["pazienza", "serve", "--host", "0.0.0.0"]
