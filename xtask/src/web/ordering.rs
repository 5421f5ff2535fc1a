//! Sorts a WebAssembly module's functions by name, and drops the names.
//!
//! wasm-bindgen sorts them by size. Copies of a generic function compress far better side by side.

use std::collections::HashMap;

use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

use crate::shell::Result;

type Outcome<T = ()> = std::result::Result<T, Error>;

struct Ordering {
    /// The places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new index for each old one. Imports come first, and stay.
    indices: Vec<u32>,
}

pub fn sorted(binary: &[u8]) -> Result<Vec<u8>> {
    let (mut imports, mut count, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(binary) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imports += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => count = section.count() as usize,
            Payload::CustomSection(section) => {
                let KnownCustom::Name(parts) = section.as_known() else { continue };
                for part in parts {
                    let Name::Function(map) = part? else { continue };
                    names
                        .extend(map.into_iter().flatten().map(|naming| (naming.index as usize, naming.name)));
                }
            }
            _ => {}
        }
    }
    let (mut order, mut indices) = (Vec::from_iter(0..count), Vec::from_iter(0..(imports + count) as u32));
    order.sort_by_cached_key(|place| names.get(&(imports + place)));
    order.iter().enumerate().for_each(|(new, old)| indices[imports + old] = (imports + new) as u32);
    let mut module = Module::new();
    Ordering { order, indices }.parse_core_module(&mut module, Parser::new(0), binary)?;
    Ok(module.finish())
}

impl Reencode for Ordering {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, index: u32) -> Outcome<u32> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        to: &mut FunctionSection,
        from: FunctionSectionReader<'_>,
    ) -> Outcome {
        let types = from.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        for &place in &self.order {
            to.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(&mut self, to: &mut CodeSection, from: CodeSectionReader<'_>) -> Outcome {
        let bodies = from.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(to, bodies[place].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader<'_>) -> Outcome {
        Ok(())
    }
}
