"""PDFs for the printer: the script with its role reference, and cards to cut out."""
