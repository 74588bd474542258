//! What a build gives back: bytes with a name.

/// A file that is ready to be written.
pub struct Output {
    /// Its path within the build's own folder, with `/` between the parts.
    pub name: String,
    pub bytes: Vec<u8>,
    /// How many pages it holds, if it is a PDF.
    pub pages: Option<usize>,
}
