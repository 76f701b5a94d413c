"""The models that Sightings uses, with the sizes and hashes of their published files on Hugging Face."""

from engine.domain.model import ConvertibleModel, ModelFile

YUNET = ModelFile(
    title="YuNet face detector",
    repository="opencv/face_detection_yunet",
    file_name="face_detection_yunet_2023mar_int8bq.onnx",
    size_bytes=122_489,
    sha256="49f000ec501fef24739071fc7e68267d32209045b6822c0c72dce1da25726f10",
)
SFACE = ModelFile(
    title="SFace face descriptor",
    repository="opencv/face_recognition_sface",
    file_name="face_recognition_sface_2021dec_int8bq.onnx",
    size_bytes=10_667_852,
    sha256="fb143eea07838aa532d1c95df5f69899974ea0140e1fba05e94204be13ed74ee",
)

SIGLIP = ConvertibleModel(
    title="SigLIP 2",
    name="siglip2-base",
    files=tuple(
        ModelFile("SigLIP 2 picture model", "google/siglip2-base-patch16-224", file_name, size_bytes, sha256)
        for file_name, size_bytes, sha256 in (
            ("model.safetensors", 1_500_800_904, "612923381c76ec5a9bed335d1c48827e3f2e506ac31b044b63b2031fadee6a0b"),
            ("tokenizer.model", 4_241_003, "61a7b147390c64585d6c3543dd6fc636906c9af3865a5548f27f31aee1d4c8e2"),
        )
    ),
    converter_module="engine.models.siglip_conversion",
)

_WHISPER_FILE_NAMES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


def _define_whisper_model(model_size: str, *sizes_and_hashes: tuple[int, str]) -> ConvertibleModel:
    """Return a Whisper model, given the size in bytes and the SHA-256 hash of each of `_WHISPER_FILE_NAMES`."""
    files = tuple(
        ModelFile(f"Whisper {model_size} speech model", f"openai/whisper-{model_size}", file_name, size_bytes, sha256)
        for file_name, (size_bytes, sha256) in zip(_WHISPER_FILE_NAMES, sizes_and_hashes, strict=True)
    )
    return ConvertibleModel(
        title=f"Whisper {model_size}",
        name=f"whisper-{model_size}",
        files=files,
        converter_module="engine.models.whisper_conversion",
    )


WHISPER_MODELS = {
    "tiny": _define_whisper_model(
        "tiny",
        (151_061_672, "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395"),
        (1_983, "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98"),
        (3_747, "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"),
        (2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
    ),
    "base": _define_whisper_model(
        "base",
        (290_403_936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
        (1_983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
        (3_807, "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"),
        (2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
    ),
    "small": _define_whisper_model(
        "small",
        (966_995_080, "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b"),
        (1_967, "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4"),
        (3_868, "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53"),
        (2_480_466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
    ),
    "large-v3-turbo": _define_whisper_model(
        "large-v3-turbo",
        (1_617_824_864, "542566a422ae4f3fd23f1ba11add198fca01bbf82e66e6a2857b3f608b1eb9d1"),
        (1_256, "c5b526b3e3cd64cd8940dabb45e8ba726629e22d8ed389c29b552f9140daf04a"),
        (3_772, "cce11bfe3aaa6ae9e072ea2637caaec8795e68d9b67e655a5af16ee509681a4c"),
        (2_710_337, "297b13372ac43916285644fb9687add3cc62ee2a1adb60da3dc25cc94c1871fd"),
    ),
}
DEFAULT_WHISPER_SIZE = "base"
