# Adds the AOT cache to the image that Jib built. Only the image's own Java can make it, which takes a container engine.
#   docker build --build-arg IMAGE=NAME -t NAME src/image
ARG IMAGE
FROM $IMAGE
USER 0
RUN sh /opt/holdfast/train serve /opt/holdfast/serve.aot java /opt/holdfast/quarkus-run.jar \
  && echo '-XX:AOTCache=/opt/holdfast/serve.aot -Xlog:disable' >>/opt/holdfast/serve.options
USER 65532:65532
