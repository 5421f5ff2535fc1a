//! The memory of a table.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// Bytes that start as zeros. Look-ups jump all over them, which is much quicker in huge pages, where those exist.
pub(super) enum TableMemory {
    Mapped(MmapMut),
    Plain(Vec<u64>, usize),
}

impl TableMemory {
    pub fn new(length: usize) -> Self {
        let Ok(map) = MmapMut::map_anon(length) else {
            return Self::Plain(vec![0; length.div_ceil(8)], length);
        };
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Self::Mapped(map)
    }
}

impl Deref for TableMemory {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Plain(words, length) => &bytemuck::cast_slice(words)[..*length],
        }
    }
}

impl DerefMut for TableMemory {
    fn deref_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Plain(words, length) => &mut bytemuck::cast_slice_mut(words)[..*length],
        }
    }
}
