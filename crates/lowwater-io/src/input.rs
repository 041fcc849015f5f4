//! Where bytes come from, and the first look at them.

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use lowwater_base::Error;

use crate::Options;
use crate::gzip::Gunzip;

/// Enough bytes for every signature.
const SIGNATURE: usize = 128;
/// How many times a file may have been gzipped.
const MAX_WRAPPINGS: usize = 3;
/// How many bytes that unpack to nothing a gzip within a gzip may have.
const MAX_INNER_PADDING: u64 = 1 << 20;

/// Bytes to read, and their name for messages.
pub struct Input {
    pub(crate) name: String,
    /// Where to look for the files that go with this one.
    pub(crate) path: Option<PathBuf>,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    /// A regular file and its length, which can be read in any order.
    File(File, u64),
    Pipe(Box<dyn Read + Send>),
}

impl Input {
    /// A file, or a named pipe or device. A raster is read with the files beside it that describe
    /// it, such as its `.prj`.
    ///
    /// # Errors
    ///
    /// It cannot be opened.
    pub fn path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        // Windows says only that access is denied.
        let as_folder = |error| {
            if path.as_ref().is_dir() {
                io::ErrorKind::IsADirectory.into()
            } else {
                error
            }
        };
        let opened = File::open(&path)
            .map_err(as_folder)
            .and_then(|file| Self::file(name.clone(), file));
        opened
            .map(|input| Self {
                path: Some(path.as_ref().into()),
                ..input
            })
            .map_err(|error| Error::from(error).context(format!("cannot read {name}")))
    }

    /// An open file, from its present position on.
    ///
    /// # Errors
    ///
    /// The system cannot describe it, or it is a folder.
    pub fn file(name: impl Into<String>, mut file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let whole = metadata.is_file() && metadata.len() > 0 && file.stream_position()? == 0;
        let origin = if whole {
            Origin::File(file, metadata.len())
        } else {
            Origin::Pipe(Box::new(file))
        };
        Ok(Self {
            name: name.into(),
            path: None,
            origin,
        })
    }

    /// Another input from the beginning of an open file.
    #[cfg(feature = "files")]
    pub(crate) fn rewound(name: &str, mut file: &File) -> io::Result<Self> {
        file.rewind()?;
        Self::file(name, file.try_clone()?)
    }

    /// Bytes in memory.
    pub fn bytes(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self::reader(name, Cursor::new(bytes.into()))
    }

    /// Anything that can be read once through.
    pub fn reader(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            path: None,
            origin: Origin::Pipe(Box::new(reader)),
        }
    }

    /// The name that messages give this input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The content from its beginning, unzipped if it is gzipped.
    pub(crate) fn open(self, options: &Options) -> Result<Bytes<'_>, Error> {
        let (reader, len): (Box<dyn Read + Send>, _) = match self.origin {
            Origin::File(mut file, len) => {
                file.rewind()?;
                (Box::new(file), Some(len))
            }
            Origin::Pipe(reader) => (reader, None),
        };
        let mut bytes = Bytes::new(Watched {
            reader,
            len,
            done: 0,
            options,
        })?;
        // The outermost layer is no larger than the file, but each one within it may be a thousand times as large.
        let mut max_padding = u64::MAX;
        for _ in 0..MAX_WRAPPINGS {
            if bytes.head().starts_with(b"\x1f\x8b") {
                bytes = Bytes::new(Gunzip::new(bytes, max_padding))?;
                max_padding = MAX_INNER_PADDING;
            }
        }
        Ok(bytes)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

pub(crate) fn shrunk() -> Error {
    Error::from(io::Error::new(
        io::ErrorKind::UnexpectedEof,
        "the file changed while it was being read",
    ))
}

/// Reports progress, and notices a file that ends before the length it had.
struct Watched<'o> {
    reader: Box<dyn Read + Send>,
    len: Option<u64>,
    done: u64,
    options: &'o Options,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.done += count as u64;
        if count == 0 && !buffer.is_empty() && self.len.is_some_and(|len| self.done < len) {
            return Err(io::Error::other(shrunk()));
        }
        let fraction = self.len.map_or(0.0, |len| self.done as f64 / len as f64);
        self.options
            .report(fraction.min(1.0))
            .map_err(io::Error::other)?;
        Ok(count)
    }
}

/// A reader whose first bytes can be looked at without taking them.
pub(crate) struct Bytes<'o>(io::Chain<Cursor<Vec<u8>>, Box<dyn Read + 'o>>);

impl<'o> Bytes<'o> {
    pub(crate) fn new(mut reader: impl Read + 'o) -> Result<Self, Error> {
        let mut head = Vec::with_capacity(SIGNATURE);
        reader
            .by_ref()
            .take(SIGNATURE as u64)
            .read_to_end(&mut head)?;
        // A terminal would wait for the end of input a second time.
        let rest: Box<dyn Read> = if head.len() < SIGNATURE {
            Box::new(io::empty())
        } else {
            Box::new(reader)
        };
        Ok(Self(Cursor::new(head).chain(rest)))
    }

    pub(crate) fn head(&self) -> &[u8] {
        self.0.get_ref().0.get_ref()
    }

    /// All of the content, for formats that are read out of order.
    pub(crate) fn hold(mut self, options: &Options) -> Result<Vec<u8>, Error> {
        let mut all = Vec::new();
        let mut block = Vec::new();
        while self
            .by_ref()
            .take(options.block as u64)
            .read_to_end(&mut block)?
            > 0
        {
            options.reserve(&mut all, block.len())?;
            all.append(&mut block);
        }
        Ok(all)
    }
}

impl Read for Bytes<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}
