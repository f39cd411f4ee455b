# The Debian package, for nfpm. .ci/package sets the variables: $FROM is the folder that a Linux archive holds,
# and $DEBIAN has the files that only this package needs.
name: rummy
arch: ${ARCH}
version: ${VERSION}
section: games
priority: optional
maintainer: ${MAINTAINER}
recommends: [bash-completion]
description: |-
  scorekeeper and house-rules referee for rummy played with real cards
  Type what each player holds, and it counts the deadwood, shows the working
  and keeps the standings. Ask whether a meld is valid, and it rules, with
  the reason. It needs no account and no network.
contents:
  - {expand: true, src: "${FROM}/rummy", dst: /usr/bin/rummy}
  - {expand: true, src: "${FROM}/man/*", dst: /usr/share/man/man1/}
  - {expand: true, src: "${FROM}/completions/rummy.bash", dst: /usr/share/bash-completion/completions/rummy}
  - {expand: true, src: "${FROM}/completions/_rummy", dst: /usr/share/zsh/vendor-completions/_rummy}
  - {expand: true, src: "${FROM}/completions/rummy.fish", dst: /usr/share/fish/vendor_completions.d/rummy.fish}
  - {expand: true, src: "${FROM}/README.md", dst: /usr/share/doc/rummy/README.md}
  - {expand: true, src: "${FROM}/docs/", dst: /usr/share/doc/rummy/docs/}
  - {expand: true, src: "${FROM}/examples/", dst: /usr/share/doc/rummy/examples/}
  - {expand: true, src: "${FROM}/NOTICES.txt", dst: /usr/share/doc/rummy/NOTICES.txt}
  - {expand: true, src: "${DEBIAN}/*", dst: /usr/share/doc/rummy/}
  - {src: .ci/lintian-overrides, dst: /usr/share/lintian/overrides/rummy, file_info: {mode: 0644}}
