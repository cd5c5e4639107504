//! Text as people save it: with a byte-order mark, or in UTF-16.
