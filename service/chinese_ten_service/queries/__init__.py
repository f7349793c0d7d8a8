"""What pages, mail and the API are shown. Hidden cards stop here."""
