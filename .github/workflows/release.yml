# Builds the archive, the image and the chart, tries them in kind, and for a tag publishes them.
name: release
on:
  push:
    tags: ['v*']
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
env:
  MAVEN_ARGS: --batch-mode --no-transfer-progress
jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # UpgradeIT builds the last release.
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: |
            25
            17
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: |
          tools=$(.ci/install-tools)
          previous=$(.ci/previous-release)
          {
            echo "KUBEBUILDER_ASSETS=$tools"
            echo "PREVIOUS_RELEASE=$previous"
            echo "IMAGE_JAVA_HOME=$JAVA_HOME_25_X64"
          } >>"$GITHUB_ENV"
          echo "$tools" >>"$GITHUB_PATH"
      - name: Agree on the version
        run: |
          version=$(./holdfast --version | cut -d ' ' -f 2)
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$GITHUB_REF_NAME" = "v$version" ]
          grep -Fx "version: $version" k8s/chart/Chart.yaml
          grep -Fx "appVersion: $version" k8s/chart/Chart.yaml
          grep -Fx "## $version" CHANGELOG.md
          echo "VERSION=$version" >>"$GITHUB_ENV"
          echo "IMAGE=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_ENV"
      - name: Test
        run: ./mvnw verify
      - name: Build the archive twice, and the chart
        run: |
          .ci/build-archive dist
          helm package k8s/chart --destination dist
      - name: Build the image
        run: |
          ./mvnw -Dquick -Pimage package jib:dockerBuild -Dimage=holdfast:untrained
          docker build --build-arg IMAGE=holdfast:untrained --tag "$IMAGE:$VERSION" src/image
      - name: Install them in kind
        run: |
          kind create cluster --wait 3m
          kind load docker-image "$IMAGE:$VERSION"
          helm install holdfast "dist/holdfast-$VERSION.tgz" --namespace holdfast-system --create-namespace \
            --rollback-on-failure --set image.repository="$IMAGE" --set-string image.tag="$VERSION"
      - name: See one refusal
        run: .ci/see-a-refusal
      - name: Save the image
        run: docker save --output dist/image.tar "$IMAGE:$VERSION"
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  # A job of its own, so that nothing that the build downloads runs with the right to write.
  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          docker load --input image.tar
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push "ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          sha256sum holdfast-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'See CHANGELOG.md.' holdfast-* SHA256SUMS
