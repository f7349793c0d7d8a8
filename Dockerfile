FROM python:3.11-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --requirement requirements.txt \
    && useradd --system --uid 10010 ten \
    && install --directory --owner ten --mode 700 /data

USER 10010
WORKDIR /data
VOLUME /data
ENV DATA_DIR=/data PORT=8000
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', os.environ['PORT']); c.request('GET', '/healthz'); sys.exit(c.getresponse().status != 200)"]
CMD ["chinese-ten", "serve", "--host", "0.0.0.0"]
