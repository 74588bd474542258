//! The bytes of a file become text, however an editor saved them.
//!
//! `encoding_rs` and `chardetng` do the work. What is around them is there because saved
//! files must keep opening, and no library reads all of these: UTF-32, UTF-16 with no mark,
//! and Mac Roman. Add no further guess.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Problem, Result};

/// Text with plain line endings, and the name of its encoding if that had to be guessed.
pub struct Decoded {
    pub text: String,
    pub guess: Option<&'static str>,
}

/// How some files that are not plain text begin.
const SIGNATURES: [(&[u8], &str); 4] = [
    (b"{\\rtf", "rich text"),
    (b"PK\x03\x04", "a word processor's document"),
    (b"\xD0\xCF\x11\xE0", "a word processor's document"),
    (b"%PDF", "a PDF"),
];

pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    let not_text = |what: &str| {
        Problem::error(format!("this file is {what}, not plain text"))
            .hint("save the lesson as plain text (in TextEdit, choose Format, then Make Plain Text)")
    };
    if let Some((_, what)) =
        SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature))
    {
        return Err(not_text(what));
    }
    let (text, guess) = match (utf_32(bytes), encoding_of(bytes)) {
        (Some(text), _) => (text, None),
        (None, (encoding, is_guess)) => {
            let (text, _, is_damaged) = encoding.decode(bytes);
            if is_damaged {
                return Err(Problem::error(format!(
                    "this file is marked as {}, but part of it is not",
                    encoding.name()
                ))
                .hint(
                    "open it, check any accented letters, and save it again as UTF-8",
                ));
            }
            (text.into_owned(), is_guess.then(|| encoding.name()))
        }
    };
    // Old editors pad with NULs or end with Ctrl-Z, and joined files carry marks in the middle.
    let text = text
        .trim_end_matches(['\0', '\u{1a}', '\n', '\r'])
        .replace('\u{feff}', "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    if text.contains('\0') {
        return Err(not_text("binary data"));
    }
    let is_break = |c: char| {
        matches!(c, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
    };
    Ok(Decoded {
        text: text
            .nfc()
            .map(|c| if is_break(c) { '\n' } else { c })
            .chain(['\n'])
            .collect(),
        guess,
    })
}

/// The encoding, and whether it is a guess.
fn encoding_of(bytes: &[u8]) -> (&'static Encoding, bool) {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding, false);
    }
    // In UTF-16 the upper half of each Latin letter is 0.
    let zeros = |first: usize| {
        bytes
            .iter()
            .skip(first)
            .step_by(2)
            .take(200)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let most = bytes.len().min(400) / 4;
    match (zeros(0) > most, zeros(1) > most) {
        (false, true) => (UTF_16LE, true),
        (true, false) => (UTF_16BE, true),
        _ if std::str::from_utf8(bytes).is_ok() => (encoding_rs::UTF_8, false),
        _ => (older_encoding(bytes), true),
    }
}

/// The encoding from before Unicode in which the bytes look most like words.
fn older_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Deny);
    // A few accents are too little for the detector to go on.
    let is_sure = bytes.iter().filter(|byte| !byte.is_ascii()).count() >= 10;
    let likeliest = if is_sure {
        [detected, WINDOWS_1252, MACINTOSH]
    } else {
        [WINDOWS_1252, detected, MACINTOSH]
    };
    let oddities = |encoding: &&'static Encoding| {
        let letters: Vec<char> = encoding.decode(bytes).0.chars().collect();
        let is_odd = |&[before, letter, after]: &[char; 3]| match letter {
            _ if letter.is_ascii() => false,
            '’' | '—' => false,
            _ if letter.is_alphabetic() => letter.is_uppercase() && before.is_lowercase(),
            _ if "‘“”„«»¿¡…–•°\u{a0}".contains(letter) => {
                before.is_alphabetic() && after.is_alphabetic()
            }
            _ => letter.is_control() || before.is_alphabetic() || after.is_alphabetic(),
        };
        letters
            .windows(3)
            .filter_map(|around| around.first_chunk())
            .filter(|around| is_odd(around))
            .count()
    };
    likeliest.into_iter().min_by_key(oddities).unwrap_or(WINDOWS_1252)
}

/// UTF-32 with its mark, which `encoding_rs` would take for UTF-16.
fn utf_32(bytes: &[u8]) -> Option<String> {
    let ([mark, letters @ ..], []) = bytes.as_chunks::<4>() else { return None };
    let read = [u32::from_le_bytes, u32::from_be_bytes]
        .into_iter()
        .find(|read| read(*mark) == 0xFEFF)?;
    letters.iter().map(|&letter| char::from_u32(read(letter))).collect()
}
