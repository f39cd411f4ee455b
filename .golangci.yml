version: "2"
run:
  build-tags: [browser]
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
    misspell:
      locale: UK
      mode: restricted # comments only
    staticcheck:
      checks: [all, -ST1005] # errors are sentences that a player reads
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: receiver-naming
        - name: unused-parameter
        - name: var-naming
  exclusions:
    presets: [std-error-handling]
