#pragma once

#include "model/generator/pod.h"

namespace railyard {

struct Example {
    QString path; ///< Resource path of the plan.
    QString title;
    QString summary;
    bool isGuided = false; ///< Whether the example opens on its first slide.
};

std::vector<Example> listBundledExamples();

/// Returns the initial values of the New pod dialog.
PodRequest loadSuggestedPod();

} // namespace railyard
