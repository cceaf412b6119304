"""Looking at the picture that a comic makes of itself."""

# How many colours each third of the picture has, in a thumbnail. Boxes and lettering alone would have few.
COLOURS = """async () => {
    const picture = document.querySelector("#made img");
    await picture.decode();
    const pen = Object.assign(document.createElement("canvas"), { width: 60, height: 90 }).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(picture, 0, 0, 60, 90);
    return [0, 30, 60].map((top) => new Set(new Uint32Array(pen.getImageData(0, top, 60, 30).data.buffer)).size);
}"""
