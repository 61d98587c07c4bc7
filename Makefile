PREFIX ?= /usr/local
DESTDIR ?=
# Passed to every build, as in SWIFT_FLAGS='-Xswiftc -warnings-as-errors'.
SWIFT_FLAGS ?=
# Passed to the program by `run`, and to `swift test` by `test`, `test-core` and `sanitize`.
ARGS ?=

BUILD_PACKAGES := pkg-config libgtk-3-dev libsqlite3-dev libexif-dev libheif-dev liblcms2-dev \
	libical-dev libicu-dev libcmark-gfm-dev libminizip-dev libexempi-dev libwebp-dev libraw-dev \
	libjxl-dev libavformat-dev libswscale-dev libgstreamer1.0-dev libsoup-3.0-dev libxml2-dev \
	libsecret-1-dev glib-networking
ICON_PACKAGES := adwaita-icon-theme librsvg2-common
LOADER_PACKAGES := webp-pixbuf-loader gstreamer1.0-plugins-base gstreamer1.0-plugins-good \
	gstreamer1.0-libav
CORE_TEST_PACKAGES := todotxt-cli python3-icalendar python3-dateutil cmark-gfm ffmpeg libjxl-tools webp \
	brotli libimage-exiftool-perl pulseaudio radicale xandikos vdirsyncer todoman gnome-keyring \
	openssl dbus-daemon libglib2.0-bin
DISPLAY_PACKAGES := xvfb openbox xdotool dbus-daemon fonts-dejavu-core
WINDOW_TEST_PACKAGES := at-spi2-core python3-pyatspi python3-gi dunst libglib2.0-bin
BENCH_PACKAGES := sqlite3 time
TRANSLATION_PACKAGES := $(if $(wildcard Resources/po/*.po),gettext)

WINDOW_TESTS := ^(GtkWidgets|GtkCollection|PhotoList|TaskList|Application)Tests\.
SANITIZED_TESTS := DataSourcesTests PlatformTests DatabaseTests TaskCoreTests TaskFormatsTests \
	PhotoCoreTests PhotoMediaTests GtkCollectionTests
# These start another program, start the compiler, and measure an allocator that sanitizers replace.
UNSANITIZED := --skip GalleryTests --skip ManualTests --skip droppedThumbnailsGiveTheirMemoryBack
TEMPLATE := Resources/po/rowan.pot
RELEASED_API := .ci/released-api
LIBRARY_MODULES := DataSources GtkWidgets GtkCollection
PROGRAM := .build/release/rowan
# The GNU linkers warn of a call to mktemp inside the toolchain's static Foundation.
RELEASE := swift build -c release --static-swift-stdlib -Xswiftc -use-ld=lld $(SWIFT_FLAGS)
TEST := .scripts/with-scratch-folders swift test --skip-build --disable-xctest --no-parallel
SANITIZE := SWIFT_FLAGS='$(SWIFT_FLAGS)' .scripts/with-display .scripts/sanitize
NEED := .scripts/need-packages

export PKG_CONFIG_PATH := $(CURDIR)/.build/pkgconfig$(if $(PKG_CONFIG_PATH),:$(PKG_CONFIG_PATH))

.PHONY: build run test test-core sanitize sanitize-quick lint format bench screenshots \
	translations api-check api-baseline install uninstall deb clean \
	packages test-build sanitize-packages current-api
.NOTPARALLEL:

build: $(PROGRAM)

run: $(PROGRAM)
	$(PROGRAM) $(ARGS)

$(PROGRAM): Package.swift $(shell find Sources Resources) | packages
	$(RELEASE) --product rowan-player
	$(RELEASE) --product rowan
	@touch $@

# The program does without a loader that can't be had; the tests don't.
packages:
	@$(NEED) $(BUILD_PACKAGES) $(ICON_PACKAGES) $(LOADER_PACKAGES) || \
		{ $(NEED) $(BUILD_PACKAGES) $(ICON_PACKAGES) && \
		echo "Going on without some loaders and codecs." >&2; }
	@.scripts/filter-pkg-config .build/pkgconfig

test-build: packages
	@$(NEED) $(LOADER_PACKAGES) $(CORE_TEST_PACKAGES)
	swift build --build-tests --disable-xctest $(SWIFT_FLAGS)

test: test-build
	@$(NEED) $(DISPLAY_PACKAGES) $(WINDOW_TEST_PACKAGES)
	.scripts/with-display $(TEST) $(ARGS)

test-core: test-build
	env -u DISPLAY -u WAYLAND_DISPLAY $(TEST) --skip '$(WINDOW_TESTS)' $(ARGS)

sanitize-packages: packages
	@$(NEED) $(LOADER_PACKAGES) $(CORE_TEST_PACKAGES) $(DISPLAY_PACKAGES)

sanitize: sanitize-packages
	$(SANITIZE) address '$(SANITIZED_TESTS)' $(UNSANITIZED) $(ARGS)
	$(SANITIZE) thread '$(SANITIZED_TESTS)' $(UNSANITIZED) $(ARGS)

# Each sanitizer where it has most to find: the C and the decoders, and the code with threads.
sanitize-quick: sanitize-packages
	$(SANITIZE) address 'GtkCollectionTests PhotoMediaTests' $(UNSANITIZED) $(ARGS)
	$(SANITIZE) thread 'PlatformTests TaskCoreTests PhotoCoreTests' $(UNSANITIZED) $(ARGS)

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Tests Resources

format:
	swift format --in-place --parallel --recursive Package.swift Sources Tests Resources

bench: $(PROGRAM)
	@$(NEED) $(DISPLAY_PACKAGES) $(BENCH_PACKAGES)
	$(RELEASE) --product rowan-bench
	Tests/Benchmarks/run $(ARGS)

screenshots: $(PROGRAM)
	@$(NEED) $(DISPLAY_PACKAGES) imagemagick fonts-cantarell
	.scripts/with-display .scripts/screenshots $(PROGRAM) docs/images

# xgettext doesn't know Swift, whose plain string literals read as C's do.
translations:
	@$(NEED) gettext
	find Sources -name '*.swift' | xargs grep -lE '\btrn?\(' | xgettext --files-from=- --language=C \
		--from-code=UTF-8 --keyword --keyword=tr --keyword=trn:1,2 --package-name=Rowan \
		--add-comments=TRANSLATORS --foreign-user --no-location --sort-output --output=$(TEMPLATE)
	sed -i '1,/^msgid ""/{/^#/d}; /POT-Creation-Date/d' $(TEMPLATE)

current-api: packages
	swift build --target GtkCollection $(SWIFT_FLAGS)
	rm -rf .build/api
	.scripts/print-api .build/debug Sources .build/api $(LIBRARY_MODULES)

api-check: current-api
	@$(NEED) python3
	.scripts/compare-api $(RELEASED_API) .build/api

# At a release: what is public now becomes what api-check holds to.
api-baseline: current-api
	cp .build/api/*.txt $(RELEASED_API)

install: $(PROGRAM)
	@$(NEED) $(TRANSLATION_PACKAGES)
	.scripts/install add "$(DESTDIR)" "$(PREFIX)"

uninstall:
	.scripts/install remove "$(DESTDIR)" "$(PREFIX)"

deb: $(PROGRAM)
	@$(NEED) dpkg-dev $(TRANSLATION_PACKAGES)
	.scripts/make-deb "$(ICON_PACKAGES)" "$(LOADER_PACKAGES)"

clean:
	rm -rf .build
