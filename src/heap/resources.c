#include "src/heap/resources.h"

#include "ext/standard/file.h"
#include "main/php_memory_streams.h"
#include "src/engine/containers.h"

static void stream_content(cow_edges *edges, const php_stream *stream, cow_link *link)
{
    cow_reader *reader = &edges->reader;
    const void *const *first = stream->abstract;
    if (!cow_read_block(reader, first, sizeof *first)) {
        return;
    }
    if (stream->ops == &php_stream_memory_ops) {
        cow_edges_pointer(edges, first, *first, IS_STRING, link);
    } else if (stream->ops == &php_stream_temp_ops &&
               cow_read_block(reader, *first, sizeof *stream)) {
        const php_stream *inner = *first;
        cow_edges_pointer(edges, first, inner->res, IS_RESOURCE, link);
    } else if (stream->ops == &php_stream_userspace_ops &&
               cow_read_block(reader, first, sizeof(cow_user_stream))) {
        cow_edges_slot(edges, &((const cow_user_stream *)first)->object, link);
    }
}

void cow_resource_edges(cow_edges *edges, const zend_resource *resource)
{
    cow_link link = cow_edges_link(edges, COW_LINK_CONTENT, 0);
    cow_edges_block(edges, resource, sizeof *resource);
    if (resource->type == php_file_le_stream() &&
        cow_read_block(&edges->reader, resource->ptr, sizeof(php_stream))) {
        const php_stream *stream = resource->ptr;
        cow_edges_block(edges, stream, sizeof *stream);
        cow_edges_block(edges, stream->readbuf, stream->readbuflen);
        cow_edges_slot(edges, &stream->wrapperdata, &link);
        cow_edges_pointer(edges, (const void *)&stream->ctx, stream->ctx, IS_RESOURCE, &link);
        stream_content(edges, stream, &link);
    } else if (resource->type == php_le_stream_context() &&
               cow_read_block(&edges->reader, resource->ptr, sizeof(php_stream_context))) {
        const php_stream_context *context = resource->ptr;
        cow_edges_block(edges, context, sizeof *context);
        cow_edges_slot(edges, &context->options, &link);
    }
}
