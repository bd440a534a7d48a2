FROM python:3.11-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pazienza \
    && /opt/pazienza/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --system --uid 10001 pazienza && install -d -o pazienza /data
COPY --from=build /opt/pazienza /opt/pazienza
ENV PATH=/opt/pazienza/bin:$PATH PAZIENZA_HOME=/data PYTHONUNBUFFERED=1
USER pazienza
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["pazienza", "serve", "--host", "0.0.0.0"]
