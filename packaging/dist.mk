# make dist     build/dist/bestmove-VERSION-TARGET.tar.gz: what make install installs
# make kaggle   build/dist/submission.tar.gz: an agent for Kaggle's ConnectX

.PHONY: dist kaggle

# Unpacked by root, the files would otherwise belong to whoever has the builder's number.
TAR := COPYFILE_DISABLE=1 tar $(if $(filter Darwin,$(SYSTEM)),--uid 0 --gid 0,--owner=0 --group=0) --numeric-owner

# $(call archive,name,folder,members) puts them into build/dist/NAME.tar.gz, in one step.
define archive
	chmod -R u=rwX,go=rX $(2)
	$(TAR) -czf $(2).tar.gz -C $(2) $(3)
	mkdir -p build/dist && mv $(2).tar.gz build/dist/$(1).tar.gz
	rm -rf $(2)
endef

DIST_NAME = bestmove-$(VERSION)-$(HOST)

dist: all
	rm -rf build/staged-dist
	$(MAKE) --no-print-directory install BOOK=$(BOOK) DESTDIR= PREFIX=build/staged-dist/$(DIST_NAME)
	$(call archive,$(DIST_NAME),build/staged-dist,$(DIST_NAME))

ifeq ($(SYSTEM) $(shell uname -m),Linux x86_64)
kaggle: $(SHARED)
	rm -rf build/staged-kaggle && mkdir -p build/staged-kaggle/bestmove
	cp packaging/kaggle/main.py LICENSE build/staged-kaggle
	cp python/bestmove/*.py $< build/staged-kaggle/bestmove
	$(call archive,submission,build/staged-kaggle,main.py bestmove LICENSE)
else
kaggle:
	@echo "Kaggle runs Linux on x86-64, so its archive must be made on such a machine."; exit 1
endif
