FROM python:3.13-slim
WORKDIR /app
COPY pyproject.toml README.md ./
COPY webapp webapp
COPY templates templates
COPY static static
RUN python -m venv env && env/bin/pip install --quiet --no-cache-dir '.[postgres]'
RUN useradd --system --uid 486 turntwo && install --directory --owner turntwo --mode 700 /data
USER 486
ENV TURNTWO_DATA=/data PORT=8000
VOLUME /data
EXPOSE 8000
CMD ["env/bin/turntwo", "--host", "0.0.0.0"]
