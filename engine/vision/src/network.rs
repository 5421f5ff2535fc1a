//! Runs a chain of convolutions from an ONNX file, each as one matrix product.
//!
//! A general runtime would take longer to compile than any crate of ours, and these are the only layers that we train.

use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_onnx::onnx::{DataType, GraphProto, ModelProto, NodeProto};
use rten_tensor::Matrix;

/// The layers in order. Between them, a picture is square, and holds its pixels row by row with their channels together.
pub(crate) struct Network {
    layers: Vec<Layer>,
}

/// A dense layer is a convolution whose kernel covers its whole input.
struct Layer {
    /// The width of the input.
    side: usize,
    channels: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    /// A row for each value under the kernel, and a column for each channel of the output.
    weights: PackedBMatrix<f32>,
    biases: Vec<f32>,
    has_relu: bool,
}

impl Network {
    /// Reads a network for grey pictures of this width, unless it has an operator other than those below.
    pub fn from_onnx(file: &[u8], side: usize) -> Option<Self> {
        let (graph, mut layers) = (ModelProto::parse_buf(file).ok()?.graph?, Vec::<Layer>::new());
        for node in &graph.node {
            let input = layers.last().map_or((side, 1), |last| (last.output_side(), last.biases.len()));
            match node.op_type.as_deref()? {
                "Conv" | "Gemm" => layers.push(Layer::new(&graph, node, input)?),
                "Relu" => layers.last_mut()?.has_relu = true,
                "Cast" | "Flatten" => {}
                _ => return None,
            }
        }
        Some(Self { layers })
    }

    /// The outputs for some pictures, one after another. The products use the current pool of threads.
    pub fn run(&self, pictures: &[f32]) -> Vec<f32> {
        let (gemm, mut patches) = (GemmExecutor::new(), Vec::new());
        self.layers.iter().fold(pictures.to_vec(), |input, layer| layer.apply(&gemm, &input, &mut patches))
    }
}

impl Layer {
    fn new(graph: &GraphProto, node: &NodeProto, (side, channels): (usize, usize)) -> Option<Self> {
        let number = |name| {
            let attribute =
                node.attribute.iter().find(|attribute| attribute.name.as_deref() == Some(name))?;
            usize::try_from(*attribute.ints.first()?).ok()
        };
        let values = |input: usize| constant(graph, node.input.get(input)?);
        let (kernel, stored, biases) = (number("kernel_shape").unwrap_or(side), values(1)?, values(2)?);
        let (area, depth) = (kernel * kernel, kernel * kernel * channels);
        if stored.len() != depth * biases.len() || number("dilations").is_some_and(|gap| gap != 1) {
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
        Some(Self { side, channels, kernel, stride, padding, weights, biases, has_relu: false })
    }

    fn output_side(&self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    fn apply(&self, gemm: &GemmExecutor, input: &[f32], patches: &mut Vec<f32>) -> Vec<f32> {
        self.gather(input, patches);
        let depth = self.kernel * self.kernel * self.channels;
        let rows = patches.len() / depth;
        let patches = Matrix::from_data([rows, depth], &patches[..]);
        let mut output = vec![0.0; rows * self.biases.len()];
        let options = GemmOptions { bias: Some(BiasVector::Row(&self.biases)), ..GemmOptions::default() };
        gemm.gemm(&mut output, GemmInputA::Unpacked(patches), GemmInputB::Packed(&self.weights), options)
            .expect("the shapes were checked on loading");
        if self.has_relu {
            output.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        output
    }

    /// Lists the values under the kernel, at each of its places in each picture.
    fn gather(&self, input: &[f32], patches: &mut Vec<f32>) {
        let (width, padded_width) =
            (self.side * self.channels, (self.side + 2 * self.padding) * self.channels);
        let mut padded = vec![0.0; padded_width * (self.side + 2 * self.padding)];
        let starts = || (0..self.output_side()).map(|place| place * self.stride);
        patches.clear();
        for picture in input.chunks(width * self.side) {
            for (row, padded) in picture.chunks(width).zip(padded.chunks_mut(padded_width).skip(self.padding))
            {
                padded[self.padding * self.channels..][..width].copy_from_slice(row);
            }
            for (top, left) in starts().flat_map(|top| starts().map(move |left| (top, left))) {
                for row in top..top + self.kernel {
                    let start = row * padded_width + left * self.channels;
                    patches.extend_from_slice(&padded[start..][..self.kernel * self.channels]);
                }
            }
        }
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

    #[test]
    fn a_layer_pads_strides_and_sums_each_picture_apart() {
        // One filter, which doubles the pixel in the middle and takes away the one at its lower right.
        let filter = [0.0, 0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 0.0, -1.0];
        let weights = GemmExecutor::<f32>::new().prepack_b(Matrix::from_data([9, 1], &filter[..]));
        let layer = Layer {
            side: 3,
            channels: 1,
            kernel: 3,
            stride: 2,
            padding: 1,
            weights,
            biases: vec![1.0],
            has_relu: true,
        };
        let pictures: Vec<f32> = (1..=18u8).map(f32::from).collect();
        assert_eq!(
            Network { layers: vec![layer] }.run(&pictures),
            [0.0, 7.0, 15.0, 19.0, 7.0, 25.0, 33.0, 37.0]
        );
    }
}
