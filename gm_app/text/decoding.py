"""From the bytes of a file that a person saved to its text."""

# By Python's name, the name that people know.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32 LE",
    "utf-32-be": "UTF-32 BE",
    "cp950": "Big5",
    "big5hkscs": "Big5-HKSCS",
    "gb18030": "GB18030",
    "cp1252": "Windows-1252",
}
# Old Windows programs end a file with it.
END_OF_FILE = "\x1a"


def encoding_of(data: bytes) -> str | None:
    """A guess, or None for what is not text."""
    import chardet

    data = data.removesuffix(END_OF_FILE.encode())
    found = chardet.detect(data, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    # chardet has one name for every Big5. Windows's is the one in Taiwan, and has its own ‧ and ～.
    return "cp950" if found == "big5hkscs" else found
