#pragma once

#include <functional>
#include <stop_token>

namespace railyard {

/// Thrown by ProgressReporter once a stop is requested, and caught by whoever supplied the stop token.
struct Cancelled {};

/// The one channel between a long operation and its caller: progress one way, cancellation the other.
class ProgressReporter {
public:
    ProgressReporter() = default;
    /// `listener` may be empty. It receives the completed fraction, from 0 to 1, on the thread that does the work.
    explicit ProgressReporter(std::function<void(double)> listener, std::stop_token stopToken = {})
        : m_listener(std::move(listener)), m_stopToken(std::move(stopToken))
    {
    }

    /// Throws Cancelled.
    void reportProgress(double fraction) const
    {
        if (m_listener)
            m_listener(m_offset + fraction * m_scale);
        throwIfCancelled();
    }
    void reportProgress(std::size_t doneCount, std::size_t totalCount) const
    {
        reportProgress(double(doneCount) / double(totalCount));
    }
    void throwIfCancelled() const
    {
        if (m_stopToken.stop_requested())
            throw Cancelled();
    }

    /// Returns a reporter for a step that covers the fractions `from` to `to` of this operation.
    ProgressReporter createSubrange(double from, double to) const
    {
        ProgressReporter subrange = *this;
        subrange.m_offset += from * m_scale;
        subrange.m_scale *= to - from;
        return subrange;
    }
    ProgressReporter createStep(std::size_t index, std::size_t totalCount) const
    {
        return createSubrange(double(index) / double(totalCount), double(index + 1) / double(totalCount));
    }
    /// Returns a reporter that is cancelled with this one, but reports to `listener` or to nobody.
    ProgressReporter withListener(std::function<void(double)> listener) const
    {
        return ProgressReporter(std::move(listener), m_stopToken);
    }
    ProgressReporter withoutListener() const { return withListener({}); }

private:
    std::function<void(double)> m_listener;
    std::stop_token m_stopToken;
    double m_offset = 0;
    double m_scale = 1;
};

} // namespace railyard
