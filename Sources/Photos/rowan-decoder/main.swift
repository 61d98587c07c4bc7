import PhotoMedia

let service = DecodingService()
HelperService.run(service.answer)
