//! Tells a title, a total or a footer from a pupil's name.

use super::looks::{has_digit, is_among, words};

/// Words of which titles and footers are made. A few are surnames too, so one of them
/// alone among other words proves nothing.
const WORDS: &str = "total totals subtotal grand sum average averages mean median \
    maximum minimum max min points possible score marks date due printed generated \
    exported report page class classes year grade form room period section set group \
    table team list register roll term pupil pupils student students children boys girls \
    males females name names test count number of on out the \
    fecha puntos promedio media nota clase curso grupo mesa lista alumno alumnos alumnas \
    estudiante estudiantes prueba nombre impreso pagina de del \
    moyenne classe groupe liste eleve eleves effectif filles garcons nom imprime edite \
    le la \
    gesamt summe durchschnitt mittelwert datum punkte klasse gruppe tisch schuler \
    schulerinnen testschuler anzahl stand seite";

/// Those of the words that, with nothing else, are likelier to be a pupil.
const NAMES: &str = "max min page marks form of on out the de del le la mesa media";

/// Words that end the title of part of a class, as in "Red table".
const ENDINGS: &str = "table group team class set average total";

/// How staff are addressed.
const TITLES: &str = "mr mrs ms miss mx dr sr sra mme mlle herr frau";

/// Whether what stands in place of a name is surely something else: "Points Possible",
/// "Class 4B" or "Red table".
pub fn is_label(text: &str) -> bool {
    let words = words(text);
    if !words.iter().any(|word| is_telling(word)) {
        let is_numbered =
            |pair: &[String]| is_among(WORDS, &pair[0]) && has_digit(&pair[1]);
        // "Page 1 of 2" has only words that could be names.
        return words.windows(2).filter(|pair| is_numbered(pair)).count() > 1;
    }
    has_digit(text)
        || text.contains(':')
        || words.iter().all(|word| is_among(WORDS, word))
        || words.last().is_some_and(|word| is_among(ENDINGS, word))
}

/// Whether it is something else, given that its row lacks what the pupils' rows have.
pub fn may_be_label(text: &str) -> bool {
    has_digit(text)
        || text.contains(':')
        || words(text).iter().any(|word| is_telling(word))
}

/// Whether a name starts as a teacher's does.
pub fn has_title(name: &str) -> bool {
    matches!(&words(name)[..], [first, _, ..] if is_among(TITLES, first))
}

fn is_telling(word: &str) -> bool {
    is_among(WORDS, word) && !is_among(NAMES, word)
}
