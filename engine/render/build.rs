//! Deflates the fonts that only books use, which halves them. Pictures cannot wait for theirs to be inflated.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "print")]
    for (name, font) in
        [("serif", dejavu::serif_condensed::regular()), ("serif-italic", dejavu::serif_condensed::italic())]
    {
        let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
        std::fs::write(folder.join(name), miniz_oxide::deflate::compress_to_vec(font, 6))
            .expect("the build's folder can be written");
    }
}
