//! Runs a chain of convolutions from an ONNX file, each as matrix products.
//!
//! A general runtime would take longer to compile than any crate of ours, and these are the only layers that we train.

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_onnx::onnx::{DataType, GraphProto, ModelProto, NodeProto};
use rten_tensor::Matrix;

/// So many values under the kernel are gathered for one product, which then stays in the processor's cache.
const VALUES_AT_ONCE: usize = 100_000;

/// The layers in order. Between them, a picture holds its pixels row by row with their channels together.
pub(crate) struct Network {
    layers: Vec<Layer>,
}

/// A dense layer is a convolution whose kernel covers its whole input.
struct Layer {
    channels: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// A row for each value under the kernel, and a column for each channel of the output.
    weights: PackedBMatrix<f32>,
    biases: Vec<f32>,
    /// Whether its input is added to its output.
    is_residual: bool,
    has_relu: bool,
}

impl Network {
    /// Reads a network, unless it has an operator other than those below.
    pub fn from_onnx(file: &[u8]) -> Option<Self> {
        let (graph, mut layers) = (ModelProto::parse_buf(file).ok()?.graph?, Vec::<Layer>::new());
        for node in &graph.node {
            match node.op_type.as_deref()? {
                "Conv" | "Gemm" => {
                    layers.push(Layer::new(&graph, node, layers.last().map(|last| last.biases.len()))?)
                }
                "Add" => layers.last_mut()?.is_residual = true,
                "Relu" => layers.last_mut()?.has_relu = true,
                "Cast" | "Flatten" => {}
                _ => return None,
            }
        }
        Some(Self { layers })
    }

    /// The outputs for some pictures of this height and width. The products use the current pool of threads.
    pub fn run(&self, pictures: &[f32], mut size: [usize; 2]) -> Vec<f32> {
        let (gemm, mut values) = (GemmExecutor::new(), None);
        for layer in &self.layers {
            values = Some(layer.apply(&gemm, values.as_deref().unwrap_or(pictures), size));
            size = layer.output_size(size);
        }
        values.unwrap_or_default()
    }
}

impl Layer {
    /// `channels` are those of the layer before.
    fn new(graph: &GraphProto, node: &NodeProto, channels: Option<usize>) -> Option<Self> {
        let number = |name| {
            let attribute =
                node.attribute.iter().find(|attribute| attribute.name.as_deref() == Some(name))?;
            usize::try_from(*attribute.ints.first()?).ok()
        };
        let values = |input: usize| constant(graph, node.input.get(input)?);
        let (stored, biases) = (values(1)?, values(2)?);
        let depth = stored.len() / biases.len();
        let kernel = number("kernel_shape").or(channels.map(|channels| (depth / channels).isqrt()))?;
        let (area, channels) = (kernel * kernel, depth / (kernel * kernel));
        if stored.len() != area * channels * biases.len() || number("dilations").is_some_and(|gap| gap != 1) {
            return None;
        }
        // ONNX keeps each filter channel by channel.
        let mut weights = Vec::with_capacity(stored.len());
        for (pixel, channel) in (0..depth).map(|row| (row / channels, row % channels)) {
            weights.extend(stored.chunks(depth).map(|filter| filter[channel * area + pixel]));
        }
        let weights =
            GemmExecutor::<f32>::new().prepack_b(Matrix::from_data([depth, biases.len()], &weights[..]));
        let (stride, padding) = (number("strides").unwrap_or(1), number("pads").unwrap_or(0));
        Some(Self { channels, kernel, stride, padding, weights, biases, is_residual: false, has_relu: false })
    }

    fn output_size(&self, size: [usize; 2]) -> [usize; 2] {
        size.map(|side| (side + 2 * self.padding - self.kernel) / self.stride + 1)
    }

    fn apply(&self, gemm: &GemmExecutor, input: &[f32], size: [usize; 2]) -> Vec<f32> {
        let ([height, width], [rows, columns]) = (size, self.output_size(size));
        let (line, edge) = (width * self.channels, self.padding * self.channels);
        let (span, padded_line) = (self.kernel * self.channels, line + 2 * edge);
        let mut padded = vec![0.0; padded_line * (height + 2 * self.padding)];
        let (mut output, mut patches) = (Vec::new(), Vec::new());
        for picture in input.chunks(line * height) {
            for (row, padded) in picture.chunks(line).zip(padded.chunks_mut(padded_line).skip(self.padding)) {
                padded[edge..][..line].copy_from_slice(row);
            }
            for top in (0..rows).map(|row| row * self.stride) {
                for left in (0..columns).map(|column| column * self.stride * self.channels) {
                    for row in top..top + self.kernel {
                        patches.extend_from_slice(&padded[row * padded_line + left..][..span]);
                    }
                }
                if patches.len() >= VALUES_AT_ONCE {
                    self.multiply(gemm, &mut patches, &mut output);
                }
            }
        }
        self.multiply(gemm, &mut patches, &mut output);
        if self.is_residual {
            output.iter_mut().zip(input).for_each(|(value, before)| *value += before);
        }
        if self.has_relu {
            output.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        output
    }

    /// Turns the values under the kernel at some places into the output there.
    fn multiply(&self, gemm: &GemmExecutor, patches: &mut Vec<f32>, output: &mut Vec<f32>) {
        let (depth, done) = (self.kernel * self.kernel * self.channels, output.len());
        let places = patches.len() / depth;
        output.resize(done + places * self.biases.len(), 0.0);
        let gathered = GemmInputA::Unpacked(Matrix::from_data([places, depth], &patches[..]));
        let options = GemmOptions { bias: Some(BiasVector::Row(&self.biases)), ..GemmOptions::default() };
        gemm.gemm(&mut output[done..], gathered, GemmInputB::Packed(&self.weights), options)
            .expect("the shapes were checked on loading");
        patches.clear();
    }
}

/// The values of a stored tensor, which may have been cast from bfloat16.
fn constant(graph: &GraphProto, name: &String) -> Option<Vec<f32>> {
    let cast = graph.node.iter().find(|node| node.output.contains(name));
    let name = cast.map_or(Some(name), |cast| cast.input.first())?;
    let tensor = graph.initializer.iter().find(|tensor| tensor.name.as_ref() == Some(name))?;
    let bytes = tensor.raw_data.as_ref()?.borrow();
    let widened = |&[low, high]: &[u8; 2]| f32::from_le_bytes([0, 0, low, high]);
    match tensor.data_type? {
        DataType::FLOAT => Some(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect()),
        DataType::BFLOAT16 => Some(bytes.as_chunks().0.iter().map(widened).collect()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One filter, which doubles the pixel in the middle, takes away the one at its lower right, and adds 1.
    fn network(stride: usize, is_residual: bool) -> Network {
        let filter = [0.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, -1.0];
        let weights = GemmExecutor::<f32>::new().prepack_b(Matrix::from_data([9, 1], &filter[..]));
        let biases = vec![1.0];
        let layer = Layer {
            channels: 1,
            kernel: 3,
            stride,
            padding: 1,
            weights,
            biases,
            is_residual,
            has_relu: true,
        };
        Network { layers: vec![layer] }
    }

    #[test]
    fn a_layer_pads_strides_and_sums_each_picture_apart() {
        let pictures: Vec<f32> = (1..=18u8).map(f32::from).collect();
        assert_eq!(network(2, false).run(&pictures, [3, 3]), [0.0, 7.0, 15.0, 19.0, 7.0, 25.0, 33.0, 37.0]);
    }

    #[test]
    fn a_residual_layer_adds_its_oblong_input_before_it_rectifies() {
        let picture: Vec<f32> = (1..=6u8).map(f32::from).collect();
        assert_eq!(network(1, true).run(&picture, [2, 3]), [0.0, 1.0, 10.0, 13.0, 16.0, 19.0]);
    }
}
