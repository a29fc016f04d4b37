"""What is refused without being read. Each is far above any real file."""

MEGABYTE = 1_000_000
# One conversation, or one file that has to be held whole, such as a character.
RECORD_CHARACTERS = 64 * MEGABYTE
MESSAGE_CHARACTERS = 100_000
PROFILE_CHARACTERS = 2 * MEGABYTE
NESTING = 64
YAML_VALUES = 2_000_000
UNPACKED_BYTES = 20_000 * MEGABYTE
PACKING_RATIO = 500
WORKBOOK_BYTES = 1000 * MEGABYTE
