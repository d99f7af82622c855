//! A file of arrays, each after its length, with a checksum of all of them at the end.
//! Numbers are in the machine's own form, since only the build that wrote a file reads it.

use std::io::{self, BufReader, BufWriter, Read, Write};

use bytemuck::Pod;
use xxhash_rust::xxh3::Xxh3Default;

/// Bytes are hashed in pieces that are still in the processor's cache.
const PIECE: usize = 1 << 18;

pub(super) struct Writer<'f> {
    file: BufWriter<&'f mut dyn Write>,
    hash: Xxh3Default,
}

impl<'f> Writer<'f> {
    pub fn new(file: &'f mut dyn Write) -> Self {
        Self { file: BufWriter::new(file), hash: Xxh3Default::new() }
    }

    pub fn array<T: Pod>(&mut self, items: &[T]) -> io::Result<()> {
        let length = (items.len() as u64).to_ne_bytes();
        for piece in [&length[..]].into_iter().chain(bytemuck::cast_slice(items).chunks(PIECE)) {
            self.hash.update(piece);
            self.file.write_all(piece)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.array(&[self.hash.digest128()])?;
        self.file.flush()
    }
}

/// Nothing that it gives can be trusted until [`Reader::finish`] has passed.
pub(super) struct Reader {
    file: BufReader<Box<dyn Read>>,
    hash: Xxh3Default,
    /// The bytes not yet read, which bound what a damaged length can ask for.
    left: u64,
}

impl Reader {
    pub fn new(file: Box<dyn Read>, size: u64) -> Self {
        Self { file: BufReader::new(file), hash: Xxh3Default::new(), left: size }
    }

    pub fn array<T: Pod>(&mut self) -> Option<Vec<T>> {
        let mut length = [0u64];
        self.fill(&mut length)?;
        let fits = length[0].checked_mul(size_of::<T>() as u64)? <= self.left;
        let length = usize::try_from(length[0]).ok().filter(|_| fits)?;
        let mut items = bytemuck::allocation::try_zeroed_vec(length).ok()?;
        self.fill(&mut items).map(|()| items)
    }

    pub fn exactly<T: Pod, const N: usize>(&mut self) -> Option<[T; N]> {
        self.array()?.try_into().ok()
    }

    fn fill<T: Pod>(&mut self, items: &mut [T]) -> Option<()> {
        self.left = self.left.checked_sub(size_of_val(items) as u64)?;
        for piece in bytemuck::cast_slice_mut(items).chunks_mut(PIECE) {
            self.file.read_exact(piece).ok()?;
            self.hash.update(piece);
        }
        Some(())
    }

    pub fn finish(mut self) -> Option<()> {
        let hash = self.hash.digest128();
        (self.exactly::<u128, 1>()? == [hash] && self.left == 0).then_some(())
    }
}
