# make play   run the game (ARGS='watch 4 5' passes arguments)
# make test   run the tests
# docs/install.md describes the other targets.

PREFIX  ?= /usr/local
TAG     := $(patsubst v%,%,$(shell git describe --tags --match 'v[0-9]*' 2>/dev/null))
COMMIT  := $(shell git rev-parse --short HEAD 2>/dev/null)
VERSION ?= $(or $(TAG),0.0.0$(addprefix +,$(COMMIT)))
STAMP   := -X snakeduel/internal/cli.version=$(VERSION)
SITE    := internal/site/page/built
PAGE    := $(SITE)/index.html
SOURCES := main.go go.mod go.sum $(shell find match ai render internal -path $(SITE) -prune -o -print)

# Every target uses these tags, so that raylib is compiled once. They matter only on Linux,
# where a Wayland desktop runs the game through XWayland.
TAGS := -tags x11
NEED := scripts/need-packages.sh
SOAK := go test $(TAGS) -run '^TestSoak$$' -v -timeout 1h
DIST := scripts/dist.sh '$(VERSION)' '$(STAMP)'

# It is run by its path, since go run would build it for the system that is being checked.
LINTER   := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
GOLANGCI ?= .tools/golangci-lint-$(lastword $(subst @, ,$(LINTER)))

.PHONY: play test test-windows test-wayland test-nginx lint linter race soak bench pictures web headless install uninstall dist clean

snakeduel: $(SOURCES) $(PAGE)
	@$(NEED) build
	@[ -f $@ ] || echo 'A first build compiles raylib, which takes a minute or two.'
	go build $(TAGS) -ldflags '$(STAMP)' -o $@ .
	@touch $@

# The game for a browser, which every binary carries.
$(PAGE): $(SOURCES)
	go generate ./internal/site

web: $(PAGE)
	rm -rf dist/web
	mkdir -p dist
	cp -R $(SITE) dist/web

play: snakeduel
	./snakeduel $(ARGS)

# It builds on all cores, then tests one package at a time: the window tests play in real time.
test:
	@$(NEED) test
	go build $(TAGS) ./...
	go test $(TAGS) -p 1 ./...

test-windows: $(PAGE)
	@$(NEED) windows
	$(DIST) windows
	go test $(TAGS),wine ./internal/testkit/desk -run '^TestWindows$$' -v -count 1 -timeout 30m \
		-wine.zip '$(CURDIR)/dist/snakeduel-$(VERSION)-windows-amd64.zip'

test-wayland:
	@$(NEED) wayland
	go test $(TAGS),plain ./internal/testkit/desk -run '^TestPlainBuild' -v -count 1

# docs/nginx.conf listens on every network, so it is given one of its own.
test-nginx:
	@$(NEED) nginx
	go mod download
	PATH="$$PATH:/usr/sbin" unshare --user --map-root-user --net sh -c \
		'ip link set lo up && go test -tags nginx ./internal/online/server -run Nginx -v -count 1'

# check ENVIRONMENT,PACKAGES[,TAGS] vets and lints one build. It gives way to the race tests, whose
# thinking threads would otherwise starve beside it.
check = $(1) nice -n 19 go vet -tags '$(3)' $(2) && $(1) nice -n 19 '$(abspath $(GOLANGCI))' run --build-tags '$(3)' $(2)
BROWSER := ./match/... ./ai/... $(addprefix ./internal/,browser yield online input view app) ./render $(addprefix ./render/,web scene canvas sound)

lint: linter
	@$(NEED) lint
	$(call check,,./...,x11 wine plain nginx)
	$(call check,,. ./render/...,headless)
	$(call check,CGO_ENABLED=0 GOOS=windows GOARCH=amd64,./...)
	$(call check,CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc,. ./render/raylib)
	$(call check,CGO_ENABLED=0 GOOS=darwin GOARCH=arm64,. ./render/raylib)
	$(call check,GOOS=js GOARCH=wasm,$(BROWSER))
	cd internal/tools/asmgen && $(call check,,./...)

linter: $(GOLANGCI)

.tools/golangci-lint-%:
	GOBIN='$(CURDIR)/$(@D)' go install $(LINTER)
	mv $(@D)/golangci-lint $@

race:
	@$(NEED) build
	go test -race -short $$(go list $(TAGS) ./match/... ./ai/... ./render/... ./internal/... | grep -v -e /autopilot -e /puzzle -e /scene -e /raylib -e /testkit/ -e /tools/ -e /cli)

bench: snakeduel
	@$(NEED) test
	@xvfb-run -a go run ./internal/tools/timings ./snakeduel
	@go run $(TAGS) ./internal/tools/windowbench

soak:
	@$(NEED) test
	$(SOAK) ./internal/arena -soak.rounds 1000000
	$(SOAK) ./render/scene -soak.inputs 100000
	$(SOAK) ./internal/testkit/desk -soak.time 10m
	go test $(TAGS) -run NoSwipe -v ./internal/testkit/tab -swipes 1000

pictures:
	@$(NEED) test
	go run $(TAGS) ./internal/tools/pictures docs/pictures

headless: $(PAGE)
	CGO_ENABLED=0 go build -tags headless -ldflags '$(STAMP)' -o snakeduel-headless .

BINARY := $(DESTDIR)$(PREFIX)/bin/snakeduel
ENTRY  := $(DESTDIR)$(PREFIX)/share/applications/snakeduel.desktop
ICON   := $(DESTDIR)$(PREFIX)/share/icons/hicolor/256x256/apps/snakeduel.png

install: snakeduel
	install -D -m 755 snakeduel '$(BINARY)'
	install -D -m 644 docs/pictures/icon.png '$(ICON)'
	sed 's|^Exec=snakeduel|Exec="$(PREFIX)/bin/snakeduel"|' scripts/packaging/snakeduel.desktop | install -D -m 644 /dev/stdin '$(ENTRY)'

uninstall:
	rm -f '$(BINARY)' '$(ENTRY)' '$(ICON)'

dist: $(PAGE)
	@$(NEED) dist
	rm -rf dist
	$(DIST) linux macos windows web
	cd dist && sha256sum snakeduel* >SHA256SUMS && ls

clean:
	rm -rf snakeduel snakeduel-headless dist .tools $(SITE)
