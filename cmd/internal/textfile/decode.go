package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\uFEFF"

// Decode turns UTF-8, UTF-16, UTF-32 or Windows-1252 into UTF-8, with no byte-order mark and with \n ending each line.
func Decode(data []byte) string {
	if from := encodingOf(data); from != nil {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read, and do not fail
	}
	data = bytes.TrimLeft(data, byteOrderMark)
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return string(bytes.TrimSuffix(data, []byte("\x1a")))
}

// IsUnicode reports whether [Decode] is sure of the text, and has not just taken it for Windows-1252.
func IsUnicode(data []byte) bool { return encodingOf(data) != charmap.Windows1252 }

// encodingOf returns the data's encoding, or nil for UTF-8.
// UTF-16 with no byte-order mark is known by the zero byte in each ASCII character.
func encodingOf(data []byte) encoding.Encoding {
	beginning := data[:min(len(data), 200)]
	zero := bytes.IndexByte(beginning, 0)
	if bytes.Count(beginning, []byte{0}) < 3 { // one or two zero bytes are no sign of UTF-16
		zero = -1
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")), zero%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zero >= 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

const databaseMark = "SQLite format 3\x00"

// IsDatabase reports whether the data begins as an SQLite file does.
func IsDatabase(data []byte) bool { return bytes.HasPrefix(data, []byte(databaseMark)) }
