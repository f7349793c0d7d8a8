"""The words that pages and letters share, in the language of whoever reads them."""
