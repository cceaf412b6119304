FROM python:3.11-slim
COPY pyproject.toml README.md constraints.txt /app/
COPY src /app/src
RUN pip install --no-cache-dir --constraint /app/constraints.txt /app
RUN install --directory --owner 1000 /data
USER 1000
VOLUME /data
ENV GONZO_DB=/data/tables.db
EXPOSE 8000
ENTRYPOINT ["gonzo", "serve", "--lan", "--port", "8000"]
