# From the top of the checkout: docker build -f deploy/Dockerfile -t platebank .
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/platebank \
    && /opt/platebank/bin/pip install --no-cache-dir --constraint requirements.lock ".[heic,parquet,s3]"

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --home-dir /tmp platebank
COPY --from=build /opt/platebank /opt/platebank
# Kernels are compiled for the host's CPU at first start, so /tmp must be writable.
ENV PATH=/opt/platebank/bin:$PATH HOME=/tmp PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /tmp
EXPOSE 8000
ENTRYPOINT ["platebank"]
CMD ["--help"]
