version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    misspell:
      ignore-rules: [teh, wierd]
    depguard:
      rules:
        ebitengine:
          files: ["!**/game/*.go", "!**/game/view/**", "!**/game/ui/**", "!**/game/internal/typeface/**", "!**/game/internal/playback/**"]
          deny: [{ pkg: github.com/hajimehoshi/ebiten, desc: only the window's packages draw }]
        tiled:
          files: ["!**/maps/*.go", "!**/maps/internal/**"]
          deny: [{ pkg: github.com/lafriks/go-tiled, desc: only maps reads Tiled files }]
        openai:
          files: ["!**/agents/llm/**"]
          deny: [{ pkg: github.com/sashabaranov/go-openai, desc: only agents/llm talks to a model }]
        badger:
          files: ["!**/save/**"]
          deny: [{ pkg: github.com/dgraph-io/badger, desc: only save opens a store }]
        below-game:
          files: ["**/agents/**", "**/maps/**", "**/save/**", "**/assets/**", "!$test"]
          deny: [{ pkg: ville/game, desc: imports point away from game }]
        below-agents:
          files: ["**/maps/**", "**/save/**"]
          deny: [{ pkg: ville/agents, desc: maps and saves know nothing of residents }]
        pipeline:
          files: ["**/agents/*.go", "**/game/sim/**", "!$test"]
          deny:
            - { pkg: ville/agents/builtin, desc: the pipeline knows neither mind }
            - { pkg: ville/agents/llm, desc: the pipeline knows neither mind }
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
