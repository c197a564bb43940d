#include "sim/workload/training_model.h"

#include "sim/network/settings_file.h"
#include "sim/network/simulation_error.h"

namespace railyard::sim {
namespace {

using Model = TrainingModel;
const SettingReaders<Model> modelReaders{
    {"parameters", [](Model &m, const Yaml &v) { m.parameters = v.toNumber(1, 1e14); }},
    {"expert-parameters", [](Model &m, const Yaml &v) { m.expertParameters = v.toNumber(0, 1e14); }},
    {"active-parameters", [](Model &m, const Yaml &v) { m.activeParameters = v.toNumber(0, 1e14); }},
    {"experts-per-token", [](Model &m, const Yaml &v) { m.expertsPerToken = v.toInteger(0, 256); }},
    {"layers", [](Model &m, const Yaml &v) { m.layerCount = v.toInteger(1, 10'000); }},
    {"hidden", [](Model &m, const Yaml &v) { m.hiddenSize = v.toInteger(1, 200'000); }},
    {"sequence", [](Model &m, const Yaml &v) { m.sequenceLength = v.toInteger(1, 10'000'000); }},
    {"micro-batch", [](Model &m, const Yaml &v) { m.microBatchSize = v.toInteger(1, 1024); }},
    {"micro-batches", [](Model &m, const Yaml &v) { m.microBatchCount = v.toInteger(1, 4096); }},
    {"activation-bytes", [](Model &m, const Yaml &v) { m.activationBytes = v.toNumber(0.5, 8); }},
    {"gradient-bytes", [](Model &m, const Yaml &v) { m.gradientBytes = v.toNumber(0.5, 8); }},
    {"weight-bytes", [](Model &m, const Yaml &v) { m.weightBytes = v.toNumber(0.5, 8); }},
    {"overlap", [](Model &m, const Yaml &v) { m.overlapsCommunication = v.toBool(); }},
    {"tp", [](Model &m, const Yaml &v) { m.maxParallelism.tensor = v.toInteger(1, 1024); }},
    {"pp", [](Model &m, const Yaml &v) { m.maxParallelism.pipeline = v.toInteger(1, 1024); }},
    {"ep", [](Model &m, const Yaml &v) { m.maxParallelism.expert = v.toInteger(1, 4096); }},
    {"tflops", [](Model &m, const Yaml &v) { m.flops = v.toNumber(0, 1e6) * 1e12; }},
    {"fallback-tflops", [](Model &m, const Yaml &v) { m.fallbackFlops = v.toNumber(1, 1e6) * 1e12; }},
    {"efficiency", [](Model &m, const Yaml &v) { m.efficiency = v.toNumber(0.01, 1); }}};

Result<Model> readModel(const QString &path, bool hasBase)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return makeError(bytes.error());
    return catchParseError(path, [&] {
        const Yaml file = Yaml::parse(*bytes);
        const QString base = file.textOr("like", trainingPresets.front()).toLower();
        if (!trainingPresets.contains(base))
            file.at("like").throwParseError(Tr::tr("\"like\" must be a preset: %1.").arg(trainingPresets.join(", ")));
        Model model = hasBase ? loadTrainingModel(base).value() : Model();
        model.name = QFileInfo(path).completeBaseName();
        for (const QString &key : file.keys())
            if (key != "like")
                applySetting(modelReaders, model, key, file.at(key));
        return model;
    });
}

int findLargestDivisor(int dividend, int max)
{
    int divisor = std::max(1, std::min(dividend, max));
    while (dividend % divisor != 0)
        --divisor;
    return divisor;
}

} // namespace

Result<TrainingModel> loadTrainingModel(const QString &presetOrPath, const QStringList &overrides)
{
    const QString name = presetOrPath.toLower();
    const bool isPreset = trainingPresets.contains(name);
    if (!isPreset && !QFileInfo::exists(presetOrPath))
        return makeError(formatUnknownPresetError(presetOrPath, trainingPresets));
    const Result<Model> loaded =
        readModel(isPreset ? ":/training/" + name + ".yaml" : presetOrPath, name != trainingPresets.front());
    Result<Model> model = loaded ? applyOverrides(modelReaders, *loaded, "--model", overrides) : loaded;
    if (model && std::max(model->expertParameters, model->activeParameters) > model->parameters)
        return makeError(
            Tr::tr("%1: expert-parameters and active-parameters cannot exceed parameters.").arg(presetOrPath));
    return model;
}

Parallelism fitParallelism(const TrainingModel &model, Parallelism requested, int gpuCount)
{
    const auto getDegreeOrOne = [](int degree) { return std::int64_t(std::max(1, degree)); };
    const std::int64_t requiredGpuCount = getDegreeOrOne(requested.tensor) * getDegreeOrOne(requested.pipeline) *
                                          getDegreeOrOne(requested.data > 0 ? requested.data : requested.expert);
    if (requiredGpuCount > gpuCount)
        throw makeInvalidRequestError(Tr::tr("This parallelism needs %1 GPUs, and the job has %2.")
                                          .arg(toDisplayString(double(requiredGpuCount)), toDisplayString(gpuCount)));
    auto remainingFactor = int(gpuCount / requiredGpuCount);
    const auto chooseDegree = [&](int &degree, int maxDegree) {
        if (degree > 0)
            return;
        degree = findLargestDivisor(remainingFactor, maxDegree);
        remainingFactor /= degree;
    };
    chooseDegree(requested.tensor, model.maxParallelism.tensor);
    chooseDegree(requested.pipeline, std::min(model.maxParallelism.pipeline, model.layerCount));
    if (requested.data == 0)
        requested.data = remainingFactor * int(getDegreeOrOne(requested.expert));
    if (requested.expert == 0)
        requested.expert =
            model.expertsPerToken > 0 ? findLargestDivisor(requested.data, model.maxParallelism.expert) : 1;
    if (requested.pipeline > model.layerCount)
        throw makeInvalidRequestError(
            Tr::tr("--pp cannot exceed the model's %Ln layer(s).", nullptr, model.layerCount));
    if (requested.expert > 1 && model.expertsPerToken == 0)
        throw makeInvalidRequestError(Tr::tr("--ep does not apply to %1, which has no experts.").arg(model.name));
    if (requested.data % requested.expert != 0)
        throw makeInvalidRequestError(
            Tr::tr("--ep %1 does not divide --dp %2.").arg(requested.expert).arg(requested.data));
    return requested;
}

} // namespace railyard::sim
