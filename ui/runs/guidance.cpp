#include "ui/runs/guidance.h"

namespace ql {

void Guidance::setStaging(Staging staging) {
    const bool wasLesson = std::exchange(staging_, std::move(staging)).isLesson;
    isLocked_ = false;
    prediction_.clear();
    experiment_ = {};
    narration_ = {};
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

void Guidance::setPrediction(Prediction prediction) {
    if (prediction != prediction_) {
        prediction_ = std::move(prediction);
        run_.refresh();
    }
}

void Guidance::showExperiment(std::function<PlotData()> plot) {
    experiment_ = std::move(plot);
    emit stagingChanged();
}

} // namespace ql
