"""The words that pages and mail share, in the language of whoever reads them."""
