.PHONY: gallery

gallery: $(PROGRAM) ## draw docs/gallery.md and its pictures again
	docs/gallery.sh $(PROGRAM) docs
