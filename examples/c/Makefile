all: analyze analyze-static

analyze: analyze.c
	$(CC) $(CFLAGS) $< $$(pkg-config --cflags --libs bestmove) -o $@

analyze-static: analyze.c
	$(CC) $(CFLAGS) -static $< $$(pkg-config --static --cflags --libs bestmove) -o $@
