# Ville needs only Go and make. Nothing here uses cgo but the race detector.
export CGO_ENABLED := 0

GOLANGCI_LINT ?= go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test race lint test-model soak bench art screenshots dist clean

run: build
	./ville $(ARGS)

build:
	go build -o ville .

test:
	go test -timeout 30m ./...

race:
	CGO_ENABLED=1 go test -race -short -timeout 40m ./...

lint:
	$(GOLANGCI_LINT) run --timeout 20m ./...
	go vet ./...

# Needs VILLE_TEST_BASE_URL and VILLE_TEST_MODEL; see docs/models.md.
test-model:
	@test -n "$$VILLE_TEST_MODEL" || { echo "Set VILLE_TEST_BASE_URL and VILLE_TEST_MODEL; scripts/local-model.sh starts a server."; exit 2; }
	go test -count=1 -timeout 120m -v -run '^TestRealModel' ./agents/llm/...

# Thirty game days of a random player against a mock that fails one call in ten.
soak:
	VILLE_SOAK_DAYS=30 go test -count=1 -timeout 120m -v -run RandomPlayer ./game/runner

bench:
	go test -p 1 -run '^$$' -bench . -benchmem -timeout 60m ./...

art:
	go run ./assets/internal/paint

screenshots: build
	scripts/screenshots.sh

# Archives, packages and checksums; see docs/install.md.
dist:
	scripts/dist.sh

clean:
	rm -rf ville dist
