#include "ui/runs/guidance.h"

namespace ql {

void Guidance::setStaging(Staging staging) {
    const bool wasLesson = std::exchange(staging_, std::move(staging)).isLesson;
    isLocked_ = false;
    prediction_.clear();
    experiment_ = {};
    narration_ = {};
    listings_.clear();
    run_.setStop({});
    if (staging_.isLesson != wasLesson) {
        emit lessonToggled();
    }
    emit stagingChanged();
}

void Guidance::setLocked(bool isLocked) {
    if (std::exchange(isLocked_, isLocked) != isLocked) {
        run_.pause();
    }
}

void Guidance::revealPattern(const StageOptions& stage) {
    staging_.stage = stage;
    run_.refresh();
}

void Guidance::setPrediction(Prediction prediction) {
    if (prediction != prediction_) {
        prediction_ = std::move(prediction);
        run_.refresh();
    }
}

const Listing* Guidance::listing() const {
    const Count index = run_.snapshot()->steps - 1;
    return index >= 0 && index < listings_.size() ? &listings_[index] : nullptr;
}

void Guidance::showExperiment(std::function<PlotData()> plot) {
    experiment_ = std::move(plot);
    emit stagingChanged();
}

} // namespace ql
