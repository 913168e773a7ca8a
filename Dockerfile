FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_COMPILE_BYTECODE=1 UV_PROJECT_ENVIRONMENT=/opt/turnlab UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Dependencies first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY . .
RUN uv sync --locked --no-dev --no-editable

FROM python:3.12-slim
RUN useradd --create-home turnlab && install -d -o turnlab -m 700 /data /data/backups
COPY --from=build /opt/turnlab /opt/turnlab
ENV PATH=/opt/turnlab/bin:$PATH TURNLAB_HOME=/data PYTHONUNBUFFERED=1
USER turnlab
VOLUME /data
EXPOSE 8000
CMD ["turnlab", "serve", "--host", "0.0.0.0"]
